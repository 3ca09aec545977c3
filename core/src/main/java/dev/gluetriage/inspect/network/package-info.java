/**
 * What a job's connections and their VPC say of a server that did not answer, or of a connection
 * that Glue could not set up.
 */
package dev.gluetriage.inspect.network;
