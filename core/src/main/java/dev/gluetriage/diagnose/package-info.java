/**
 * What failed and why: the evidence of one run becomes a {@code Finding}. Each {@code RunType} is
 * diagnosed in its own way. Nothing here chooses a fix.
 */
package dev.gluetriage.diagnose;
