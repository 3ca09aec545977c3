package dev.gluetriage.config;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where one alert goes. A null Slack secret or topic is the stack's own.
 *
 * @param number its place among the {@code routes}, from 1; or 0 for the default
 * @param channel used with a bot token; a webhook's channel is fixed
 * @param mentions in Slack's markup
 * @param emails its own, beside the subscribers of its topic
 * @param snsRecoveries whether its topic and its addresses hear of recoveries
 * @param pageAfter how many failures in a row it takes to mention and page
 * @param also its further places, which get whatever it gets
 * @param warningsTo the place that gets its warnings instead, or null
 */
public record Route(
    int number,
    @Nullable String slackSecret,
    @Nullable String channel,
    @Nullable String topic,
    SnsFormat format,
    List<String> mentions,
    boolean muted,
    @Nullable String teamsSecret,
    List<String> emails,
    @Nullable Pager pager,
    boolean snsRecoveries,
    int pageAfter,
    Place place,
    List<Route> also,
    @Nullable Route warningsTo) {
  /**
   * A route itself always leads to SNS and to any Slack. Its other places lead only where they say.
   *
   * @param index counted from 1 among {@code also}, and otherwise 0
   */
  public record Place(int index, boolean slack, boolean sns) {
    static final Place MAIN = new Place(0, true, true);
  }

  /** Itself, and its further places. */
  public List<Route> places() {
    return Stream.concat(Stream.of(this), also.stream()).toList();
  }

  public Route forWarnings() {
    return warningsTo == null ? this : warningsTo;
  }

  public Route withoutMentions() {
    return new Route(
        number,
        slackSecret,
        channel,
        topic,
        format,
        List.of(),
        muted,
        teamsSecret,
        emails,
        pager,
        snsRecoveries,
        pageAfter,
        place,
        also.stream().map(Route::withoutMentions).toList(),
        warningsTo);
  }

  public @Nullable String pagerDutySecret() {
    return pager == null ? null : pager.secret();
  }
}
