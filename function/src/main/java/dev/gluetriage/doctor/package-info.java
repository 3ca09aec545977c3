/**
 * The function's answers to {@code doctor} and {@code test-alert}. Nothing here touches an
 * incident.
 */
package dev.gluetriage.doctor;
