package dev.gluetriage.settings;

import dev.gluetriage.support.Yaml;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The Bedrock model that is asked for suggestions.
 *
 * @param id of a model or an inference profile, or the ARN of either
 * @param questionsPerDay how often the function may ask in one day, in UTC
 */
public record Model(String id, int questionsPerDay) {
  private static final String USUAL_QUESTIONS = "20";

  /** A provider and a model. It has no wildcard, since it goes into a policy. */
  private static final String NAME = "[a-z0-9-]{2,63}\\.[a-z0-9][a-z0-9.:-]{0,127}";

  /** What an inference profile's id has before its model's. */
  private static final String AREA = "(?:[a-z]{2}|us-gov|apac|global)\\.";

  private static final String ID =
      ("%1$s|arn:aws[a-z-]*:bedrock:%2$s:(?::foundation-model/%1$s|\\d{12}:inference-profile/%3$s%1$s"
              + "|\\d{12}:application-inference-profile/[a-z0-9]{1,64})")
          .formatted(NAME, Settings.REGION, AREA);

  static @Nullable Model read(Yaml model, Yaml questionsPerDay) {
    String id =
        model.optionalText(
            "none|" + ID,
            "the id or ARN of a Bedrock model or inference profile, such as us.amazon.nova-pro-v1:0");
    String most = questionsPerDay.optionalText("[1-9]\\d{0,3}", "a number from 1 to 9999");
    return id == null || id.equals("none")
        ? null
        : new Model(id, Integer.parseInt(most == null ? USUAL_QUESTIONS : most));
  }

  /** Without an ARN's account, for messages. */
  public String name() {
    return id.substring(id.indexOf('/') + 1);
  }

  /** Null unless it is named by an ARN. */
  public @Nullable String region() {
    return id.startsWith("arn:") ? id.split(":", -1)[3] : null;
  }

  public boolean isProfile() {
    return id.contains("inference-profile/") || id.matches(AREA + NAME);
  }

  /** The model that answers. Empty for an application's profile, whose id does not tell. */
  public Optional<String> foundationModel() {
    return id.contains(":application-inference-profile/")
        ? Optional.empty()
        : Optional.of(isProfile() ? name().replaceFirst(AREA, "") : name());
  }
}
