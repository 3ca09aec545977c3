/**
 * The incident table: its keys, its leases and the small records that only it needs. Only {@code
 * Migration} knows what earlier releases stored.
 */
package dev.gluetriage.store;
