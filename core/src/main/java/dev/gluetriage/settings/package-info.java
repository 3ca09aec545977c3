/** The settings file: reading and checking it, and what its routes and deadlines say of a run. */
package dev.gluetriage.settings;
