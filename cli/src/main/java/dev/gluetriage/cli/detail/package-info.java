/** A diagnosis with the further evidence that a page or a comparison shows. */
package dev.gluetriage.cli.detail;
