/** The functions' entry points, which put the parts together and route each input. */
package dev.gluetriage.lambda;
