/** The CDK constructs, the app, and the plain templates that are made from them. */
package dev.gluetriage.infra;
