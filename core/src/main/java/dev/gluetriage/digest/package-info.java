/** The daily digest: what it holds, how that follows from the jobs' states, and its text. */
package dev.gluetriage.digest;
