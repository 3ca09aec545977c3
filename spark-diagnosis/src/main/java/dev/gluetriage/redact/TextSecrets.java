package dev.gluetriage.redact;

import java.util.List;

/** The searches that go by patterns alone, and so serve a log, an argument and a string alike. */
final class TextSecrets {
  private TextSecrets() {}

  static void find(String text, List<Span> spans) {
    findCredentials(text, spans);
    QueryLiterals.findSecrets(text, spans);
    ShapedSecrets.find(text, spans);
    QueryLiterals.findPersonal(text, spans);
  }

  /** What has a secret's name or place. */
  static void findCredentials(String text, List<Span> spans) {
    CommandLines.LOGINS.find(text, spans);
    ShapedSecrets.URL_PASSWORDS.find(text, spans);
    NamedSecrets.find(text, spans);
    CommandLines.find(text, spans);
  }
}
