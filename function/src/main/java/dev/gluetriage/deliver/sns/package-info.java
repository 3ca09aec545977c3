/** SNS topics and the routes' e-mail addresses, in each format. */
package dev.gluetriage.deliver.sns;
