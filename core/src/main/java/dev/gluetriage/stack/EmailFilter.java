package dev.gluetriage.stack;

import dev.gluetriage.support.Hash;

/** How each subscription to the routes' shared e-mail topic gets only its own messages. */
public final class EmailFilter {
  /** The message attribute that lists the recipients, as a JSON array. */
  public static final String ATTRIBUTE = "recipients";

  private EmailFilter() {}

  /** Stands for an address in that attribute and in the table. */
  public static String recipient(String email) {
    return Hash.of(email);
  }
}
