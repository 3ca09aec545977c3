/**
 * What an inspection of the account shows about a diagnosed failure. Each package below has one
 * entry, such as {@code InputInspection}: its {@code of} says whether and where to inspect, and its
 * {@code observe} judges what was read. None of them calls AWS.
 */
package dev.gluetriage.inspect;
