package dev.gluetriage.deliver;

import dev.gluetriage.support.BadInputException;
import java.net.URI;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Environment variables. A blank one is not set. */
public record Variables(Map<String, String> all) {
  /** These replace a service's address, as for GovSlack. The construct does not set them. */
  public static final String SLACK_API = "SLACK_API_URL";

  public static final String PAGERDUTY_API = "PAGERDUTY_EVENTS_URL";

  static final String SAFE_ADDRESS = "an https address, or an http one on loopback";

  public Optional<String> get(String name) {
    return Optional.ofNullable(all.get(name)).filter(value -> !value.isBlank());
  }

  public String required(String name) {
    return get(name).orElseThrow(() -> new IllegalStateException(name + " is not set"));
  }

  /** Refuses a value that the parser does not take. The complaint never repeats it. */
  <T> Optional<T> parsed(String name, String must, Function<String, Optional<T>> parser) {
    return get(name)
        .map(
            text ->
                parser
                    .apply(text.strip())
                    .orElseThrow(() -> new BadInputException(name + " must " + must)));
  }

  Optional<URI> address(String name) {
    return parsed(name, "be " + SAFE_ADDRESS, Http::address);
  }
}
