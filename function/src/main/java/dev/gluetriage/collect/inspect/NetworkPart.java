package dev.gluetriage.collect.inspect;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.collect.InspectionPart;
import dev.gluetriage.collect.RecordingFolder;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Network;
import dev.gluetriage.evidence.RunDetails;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.Observation;
import dev.gluetriage.inspect.network.NetworkInspection;
import dev.gluetriage.settings.InspectionRights;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Gap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The job's connections, with their subnets, routes, endpoints, security groups and ACLs. */
public final class NetworkPart extends InspectionPart<Network> {
  static final String SETTING = "readConnections: true";
  static final String HOW_TO_ALLOW = "Deploy with " + SETTING + " in glue-triage.yaml.";

  private static final String FOLDER = "account/connections";

  /** What {@code aws glue get-job --query Job.Connections} prints. */
  private static final String NAMED = "account/job-connections.json";

  public NetworkPart() {
    super(
        Network.class,
        "The job's connections",
        Stream.concat(
                Stream.of("glue:GetConnection"),
                Stream.of(Ec2Listing.values()).map(listing -> "ec2:" + listing.action))
            .toArray(String[]::new));
  }

  @Override
  protected boolean isCalledFor(InspectionContext context) {
    return NetworkInspection.of(context).isPresent();
  }

  @Override
  protected Optional<Gap> notAllowed(InspectionContext context, InspectionRights rights) {
    // Of a job with no connection there is nothing to read, so no right is needed.
    return rights.connections() || hasNone(context.evidence().run())
        ? Optional.empty()
        : Optional.of(Gap.of(name + " and their network. " + HOW_TO_ALLOW).closedBy(SETTING));
  }

  @Override
  protected Optional<Network> look(
      AwsClients aws, InspectionContext context, Deadline deadline, Consumer<Gap> gaps) {
    RunDetails run = context.evidence().run();
    return run.jobKnown()
        ? Optional.of(new NetworkReader(aws, deadline, gaps).read(namedIn(run)))
        : Optional.empty();
  }

  private static List<String> namedIn(RunDetails run) {
    return NetworkJson.texts(run.jobJson().at("/Connections/Connections"));
  }

  private static boolean hasNone(RunDetails run) {
    return run.jobKnown() && namedIn(run).isEmpty();
  }

  @Override
  protected Optional<Observation> observe(Network seen, InspectionContext context) {
    return NetworkInspection.of(context).flatMap(inspection -> inspection.observe(seen));
  }

  @Override
  protected Optional<Network> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    List<Network.Connection> saved = new ArrayList<>();
    for (String file : folder.filesUnder(FOLDER)) {
      if (file.endsWith(".json")) {
        folder.readObject(file, "Connection", NetworkJson::connection).ifPresent(saved::add);
      }
    }
    Optional<List<String>> listed = folder.readList(NAMED, "Connections", NetworkJson::texts);
    // An older capture's job.json leaves the connections out, so there it proves nothing.
    boolean none = hasNone(run.run()) && folder.readText("capture.json", 1).isEmpty();
    if (saved.isEmpty() && listed.isEmpty() && !none) {
      return Optional.empty();
    }
    List<String> inJob = namedIn(run.run());
    List<String> named =
        listed.orElseGet(
            () -> inJob.isEmpty() ? saved.stream().map(Network.Connection::name).toList() : inJob);
    Map<Ec2Listing, JsonNode> lists = new EnumMap<>(Ec2Listing.class);
    for (Ec2Listing listing : Ec2Listing.values()) {
      folder
          .readList(listing.file, listing.field, items -> NetworkJson.checked(listing, items))
          .ifPresent(items -> lists.put(listing, items));
    }
    saved.removeIf(connection -> !named.contains(connection.name()));
    saved.sort(Comparator.comparingInt(connection -> named.indexOf(connection.name())));
    return Optional.of(NetworkJson.network(named, saved, lists));
  }

  @Override
  protected void save(Network value, RecordingFolder folder, Evidence run) throws IOException {
    folder.saveReply(NAMED, "Connections", value.named());
    Set<String> taken = new HashSet<>();
    for (Network.Connection connection : value.connections()) {
      // A name may hold a slash, or differ from another only in case.
      String file = connection.name().replaceAll("^\\.|[^\\w .-]", "_");
      file = file.substring(0, Math.min(100, file.length()));
      while (!taken.add(file.toLowerCase(Locale.ROOT))) {
        file += "_";
      }
      folder.saveReply(FOLDER + "/" + file + ".json", "Connection", NetworkJson.of(connection));
    }
    JsonNode json = NetworkJson.withoutBlanks(NetworkJson.of(value));
    for (Ec2Listing listing : Ec2Listing.values()) {
      if (json.has(listing.field)) {
        folder.saveReply(listing.file, listing.field, json.get(listing.field));
      }
    }
  }

  @Override
  protected Network afterRedaction(Network before, Network after) {
    JsonNode raw = NetworkJson.of(before);
    ObjectNode redacted = (ObjectNode) NetworkJson.of(after);
    // A masked address or id would pass for a missing route or rule, so its list counts as unread.
    Stream.of(Ec2Listing.values())
        .filter(listing -> !raw.path(listing.field).equals(redacted.path(listing.field)))
        .forEach(listing -> redacted.remove(listing.field));
    return NetworkJson.network(redacted);
  }
}
