/** Picks a finding's fixes, from those of its cause, of its rules and of the inspections. */
package dev.gluetriage.advice.choice;
