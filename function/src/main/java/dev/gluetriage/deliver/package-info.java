/**
 * Sends a rendered alert to each destination once, with retries. What one service needs is in its
 * own package below this one.
 */
package dev.gluetriage.deliver;
