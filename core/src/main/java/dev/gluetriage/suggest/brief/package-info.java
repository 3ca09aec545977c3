/** The one redacted page that tells a model about a failed run. */
package dev.gluetriage.suggest.brief;
