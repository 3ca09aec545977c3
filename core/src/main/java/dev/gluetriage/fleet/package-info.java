/** What each job has used and cost, and the report on all of them. */
package dev.gluetriage.fleet;
