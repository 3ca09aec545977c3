/**
 * What a chat channel has been told: its threads, and the lists that stand for a flood of alerts.
 * These are stored values and pure changes to them.
 */
package dev.gluetriage.chat;
