/** Standard input and output: wrapping, templates of reports, progress and complaints. */
package dev.gluetriage.cli.terminal;
