package dev.gluetriage.deliver.pagerduty;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.deliver.Http;
import dev.gluetriage.deliver.Secrets;
import dev.gluetriage.deliver.SendException;
import java.net.URI;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * PagerDuty's Events API v2. The integration key is added only here, and no message may hold it.
 *
 * @param api in place of PagerDuty's own address, or null
 */
public record PagerDutyClient(Secrets secrets, Http http, @Nullable URI api) {
  private static final URI US = URI.create("https://events.pagerduty.com/v2/enqueue");
  private static final URI EU = URI.create("https://events.eu.pagerduty.com/v2/enqueue");

  public static boolean isKey(String text) {
    return text.matches("[A-Za-z0-9]{32}");
  }

  /** Tries once. */
  void send(String secret, Pager.ServiceRegion region, ObjectNode event) throws SendException {
    String key =
        secrets.find(
            secret,
            "integration key of 32 characters",
            text -> Optional.of(text).filter(PagerDutyClient::isKey));
    Http.Reply reply =
        http.post(
            requireNonNullElse(api, region == Pager.ServiceRegion.EU ? EU : US),
            Map.of(),
            event.deepCopy().put("routing_key", key));
    if (reply.status() != 202) {
      boolean badKey = reply.text().matches("(?is).*routing.key.*");
      throw reply.refusal("PagerDuty", badKey ? ", and refused the integration key" : "");
    }
  }
}
