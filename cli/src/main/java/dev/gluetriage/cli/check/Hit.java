package dev.gluetriage.cli.check;

import dev.gluetriage.script.Site;
import dev.gluetriage.script.syntax.SourceFile;

/**
 * A line of the script, or of one of its modules, that a check objects to.
 *
 * @param key of wording/check.yaml
 */
record Hit(String key, SourceFile file, int line) {
  Hit(String key, Site site) {
    this(key, site.file(), site.line());
  }
}
