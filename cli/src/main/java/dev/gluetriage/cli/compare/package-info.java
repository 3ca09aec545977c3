/** The {@code compare} command, which says whether a later run shows that a fix worked. */
package dev.gluetriage.cli.compare;
