/** What a listing of S3 says of an input that was missing, empty or too large. */
package dev.gluetriage.inspect.s3;
