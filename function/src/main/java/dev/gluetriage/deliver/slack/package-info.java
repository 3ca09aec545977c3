/** Slack: its client, its blocks, and the threads in which a job's messages follow each other. */
package dev.gluetriage.deliver.slack;
