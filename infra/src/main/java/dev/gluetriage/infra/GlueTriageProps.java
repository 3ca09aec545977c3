package dev.gluetriage.infra;

import dev.gluetriage.settings.Settings;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import software.amazon.awscdk.services.kms.IKey;
import software.amazon.awscdk.services.secretsmanager.ISecret;
import software.amazon.awscdk.services.sns.ITopic;

/**
 * What {@link GlueTriage} is built from. Start from {@link #DEFAULTS}, and change what you need.
 *
 * @param settings the contents of a {@code glue-triage.yaml}
 * @param functionJar null for the function that this library holds
 * @param topic null for a new one
 * @param key that of {@code topic}, if it is encrypted; for a new topic, null for a new key
 * @param slackSecret holds a webhook or a bot token; the settings must then name no default secret
 */
public record GlueTriageProps(
    Settings settings,
    @Nullable Path functionJar,
    @Nullable ITopic topic,
    @Nullable IKey key,
    @Nullable ISecret slackSecret) {
  public static final GlueTriageProps DEFAULTS = new GlueTriageProps(Settings.DEFAULTS, null);

  public GlueTriageProps(Settings settings, @Nullable Path functionJar) {
    this(settings, functionJar, null, null, null);
  }

  public GlueTriageProps withSettings(Path file) {
    return new GlueTriageProps(Settings.read(file), functionJar, topic, key, slackSecret);
  }

  public GlueTriageProps withTopic(ITopic existing) {
    return new GlueTriageProps(settings, functionJar, existing, key, slackSecret);
  }

  public GlueTriageProps withKey(IKey existing) {
    return new GlueTriageProps(settings, functionJar, topic, existing, slackSecret);
  }

  public GlueTriageProps withSlackSecret(ISecret existing) {
    return new GlueTriageProps(settings, functionJar, topic, key, existing);
  }
}
