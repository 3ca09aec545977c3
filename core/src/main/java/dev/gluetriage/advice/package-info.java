/**
 * A fix, the job that it is sized for, and the commands that try it. The packages below this one
 * hold the fixes by subject, and {@code choice} picks among them.
 */
package dev.gluetriage.advice;
