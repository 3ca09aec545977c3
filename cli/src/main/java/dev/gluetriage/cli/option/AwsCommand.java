package dev.gluetriage.cli.option;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.BadInputException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import software.amazon.awssdk.auth.credentials.ProfileCredentialsProvider;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.profiles.ProfileFile;
import software.amazon.awssdk.regions.providers.AwsProfileRegionProvider;
import software.amazon.awssdk.regions.providers.DefaultAwsRegionProviderChain;

/** A command that calls AWS. */
public abstract class AwsCommand extends Subcommand {
  @Option(names = "--profile", paramLabel = "NAME")
  private @Nullable String profile;

  @Option(names = "--region", paramLabel = "REGION")
  private @Nullable String region;

  /** A Region that a link names wins over all others, since its run is there and nowhere else. */
  protected AwsClients connect(@Nullable String linked, AwsClients.Timeouts timeouts) {
    if (profile != null && ProfileFile.defaultProfileFile().profile(profile).isEmpty()) {
      throw new BadInputException("there is no AWS profile named " + profile);
    }
    String chosen =
        Optional.ofNullable(linked != null ? linked : region)
            .or(() -> console().variable("AWS_REGION"))
            .or(() -> console().variable("AWS_DEFAULT_REGION"))
            .orElseGet(this::profilesRegion);
    if (!chosen.matches(Settings.REGION)) {
      throw new BadInputException(chosen + " is not a Region such as eu-west-1");
    }
    AwsClients aws = console().aws(chosen, timeouts);
    return profile == null ? aws : aws.as(ProfileCredentialsProvider.create(profile), chosen);
  }

  private String profilesRegion() {
    try {
      return profile == null
          ? DefaultAwsRegionProviderChain.builder().build().getRegion().id()
          : new AwsProfileRegionProvider(null, profile).getRegion().id();
    } catch (SdkException e) {
      throw new BadInputException("no AWS Region is set; pass --region", e);
    }
  }
}
