/**
 * The SDK's clients, and the calls that several packages share. Replies come back in the JSON that
 * the AWS CLI prints.
 */
package dev.gluetriage.aws;
