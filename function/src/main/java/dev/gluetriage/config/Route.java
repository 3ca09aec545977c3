package dev.gluetriage.config;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where one alert goes. A null secret or topic is the stack's own.
 *
 * @param number its place among the {@code routes}, from 1; or 0 for the default
 * @param channel used with a bot token; a webhook's channel is fixed
 * @param mentions in Slack's markup
 */
public record Route(
    int number,
    @Nullable String slackSecret,
    @Nullable String channel,
    @Nullable String topic,
    SnsFormat format,
    List<String> mentions,
    boolean muted) {}
