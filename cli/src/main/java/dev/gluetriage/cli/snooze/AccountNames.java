package dev.gluetriage.cli.snooze;

import dev.gluetriage.settings.Settings;
import dev.gluetriage.settings.Spokes;
import dev.gluetriage.support.BadInputException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the settings call accounts. {@code own} is the caller's, and so the stack's. */
record AccountNames(Settings settings, String own) {
  String place(@Nullable String account, @Nullable String region) {
    String where = region == null ? "" : " " + region;
    if (account == null) {
      return "every account" + where;
    }
    String name = settings.nameOf(account, account.equals(own));
    return (name == null || name.equals(account) ? account : name + " (" + account + ")") + where;
  }

  /** Takes an id, or a name from the settings. */
  String account(String typed) {
    if (typed.matches("\\d{4}-?\\d{4}-?\\d{4}")) {
      return typed.replace("-", "");
    }
    Stream<String> spokes = settings.spokes().accounts().stream().map(Spokes.Account::id);
    for (String id : Stream.concat(Stream.of(own), spokes).toList()) {
      if (typed.equalsIgnoreCase(settings.nameOf(id, id.equals(own)))) {
        return id;
      }
    }
    throw new BadInputException(
        "--account must be an id of 12 digits, or a name that the settings give an account");
  }
}
