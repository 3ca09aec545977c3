/**
 * The command's half of {@code doctor}: it checks the stack, questions the function, and reports.
 */
package dev.gluetriage.cli.doctor;
