/** Calls to AWS with the user's own credentials: to Glue, and to the deployed stack. */
package dev.gluetriage.cli.live;
