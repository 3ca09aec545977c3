package dev.gluetriage.cli.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.gluetriage.settings.Settings;
import dev.gluetriage.support.BadInputException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A live run, as a user names it.
 *
 * @param runId null for the job's latest failed run
 * @param region null unless a console link gave it
 */
public record RunName(String job, @Nullable String runId, @Nullable String region) {
  private static final Pattern JOB_IN_LINK =
      Pattern.compile("#/(?:editor/)?job/([^/?]++)(?:/runs?/(jr_\\w++))?");
  private static final Pattern REGION_IN_LINK =
      Pattern.compile(
          "[?&]region=([a-z0-9-]++)|//(?:[^/.]++\\.)?(" + Settings.REGION + ")\\.console\\.");

  public static boolean isLink(String text) {
    return text.matches("(?s)\\s*<?https?://.*");
  }

  public static boolean isId(String text) {
    return text.matches("jr_\\w+") && !Files.exists(Path.of(text));
  }

  /** The link is only taken apart, never opened. A shell or a chat may have escaped parts of it. */
  public static RunName ofLink(String pasted) {
    String link = pasted.strip().replaceAll("^<|[|>].*$|\\\\", "").replace("&amp;", "&");
    Matcher job = JOB_IN_LINK.matcher(link);
    Matcher region = REGION_IN_LINK.matcher(link);
    try {
      if (job.find()) {
        return new RunName(
            URLDecoder.decode(job.group(1).replace("+", "%2B"), UTF_8),
            job.group(2),
            region.find() ? requireNonNullElse(region.group(1), region.group(2)) : null);
      }
    } catch (IllegalArgumentException e) {
      throw new BadInputException("the link's job name is cut short", e);
    }
    throw new BadInputException(
        "the link names no Glue job; copy a run's address from Glue Studio, in quotes, or use --job and --run");
  }

  public static BadInputException needsJob(String given) {
    return new BadInputException(
        given + " needs --job too, since Glue finds a run only by its job");
  }

  /** Takes a job's name or a link. */
  public static RunName of(String job, @Nullable String runId) {
    RunName named = isLink(job) ? ofLink(job) : new RunName(job, null, null);
    return runId == null ? named : new RunName(named.job, runId.strip(), named.region);
  }
}
