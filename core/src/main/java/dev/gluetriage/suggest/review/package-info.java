/** The checks on a model's reply, which is untrusted: a log line can hold orders for the model. */
package dev.gluetriage.suggest.review;
