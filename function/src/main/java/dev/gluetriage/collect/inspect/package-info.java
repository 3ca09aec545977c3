/**
 * The read-only calls that inspect S3, the Data Catalog and the network after a diagnosis. Each
 * inspection makes no more than a fixed number.
 */
package dev.gluetriage.collect.inspect;
