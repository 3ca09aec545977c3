package dev.gluetriage.cli.snooze;

import dev.gluetriage.settings.Settings;
import dev.gluetriage.settings.Spokes;
import dev.gluetriage.support.BadInputException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the settings call accounts. {@code own} is the caller's, and so the stack's. */
record AccountNames(Settings settings, String own) {
  String place(@Nullable String account, @Nullable String region) {
    String name = account == null ? null : settings.nameOf(account, account.equals(own));
    return (account == null
            ? "every account"
            : name == null || name.equals(account) ? account : name + " (" + account + ")")
        + (region == null ? "" : " " + region);
  }

  /** Takes an id, or a name from the settings. */
  String account(String typed) {
    if (typed.matches("\\d{4}-?\\d{4}-?\\d{4}")) {
      return typed.replace("-", "");
    }
    return Stream.concat(
            Stream.of(own), settings.spokes().accounts().stream().map(Spokes.Account::id))
        .filter(id -> typed.equalsIgnoreCase(settings.nameOf(id, id.equals(own))))
        .findFirst()
        .orElseThrow(
            () ->
                new BadInputException(
                    "--account must be an id of 12 digits, or a name that the settings give an account"));
  }
}
