package dev.gluetriage.settings;

import dev.gluetriage.support.Yaml;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The other accounts and Regions whose events this stack takes, which make it a hub.
 *
 * @param organization if set, any of its accounts may send events
 */
public record Spokes(List<Account> accounts, @Nullable String organization) {

  /** Among the accepted ids, this stands for a whole organization, which the event bus checks. */
  public static final String ANY = "*";

  /** The alarm on a spoke's queue of events that the hub did not take. The sweep reads it. */
  public static final String QUEUE_ALARM = "glue-triage-spoke-events-unsent";

  /** An event bus's policy holds 10,240 characters, and names each listed account. */
  private static final int MAX_ACCOUNTS = 250;

  /** Roles are global, so each Region's spoke has its own. */
  public static String readerRole(String region) {
    return "glue-triage-reader-" + region;
  }

  /** With no {@code regions}, only the hub's is swept. */
  public record Account(String id, @Nullable String name, List<String> regions) {}

  static Spokes read(Yaml accounts, Yaml organization) {
    Map<String, Account> byId = new LinkedHashMap<>();
    for (Yaml entry : accounts.items()) {
      Account account =
          entry.isMapping() ? account(entry) : new Account(id(entry), null, List.of());
      if (byId.put(account.id(), account) != null) {
        throw entry.error("lists " + account.id() + " twice");
      }
    }
    if (byId.size() > MAX_ACCOUNTS) {
      String problem =
          "lists %d, and an event bus's policy has room for %d; admit the rest by organization";
      throw accounts.error(problem.formatted(byId.size(), MAX_ACCOUNTS));
    }
    return new Spokes(
        List.copyOf(byId.values()),
        organization.optionalText(
            "o-[a-z0-9]{10,32}", "an organization's id, such as o-a1b2c3d4e5"));
  }

  private static Account account(Yaml entry) {
    String id = id(entry.allowing("id, name, regions").get("id"));
    List<String> regions =
        entry.get("regions").list(item -> item.text(Settings.REGION, "a Region such as eu-west-1"));
    return new Account(
        id, Settings.accountName(entry.get("name")), regions.stream().distinct().toList());
  }

  /** The console shows an id with hyphens. */
  static String id(Yaml value) {
    return value
        .text("\\d{4}-?\\d{4}-?\\d{4}", "an account's id, all 12 digits of it")
        .replace("-", "");
  }

  public boolean any() {
    return !accounts.isEmpty() || organization != null;
  }

  /** The name that it was given, if any. */
  public Optional<String> nameOf(String id) {
    return accounts.stream()
        .filter(account -> account.id().equals(id))
        .findFirst()
        .map(Account::name);
  }
}
