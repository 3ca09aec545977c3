package dev.gluetriage.parts;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gluetriage.evidence.Evidence;
import dev.gluetriage.evidence.Network;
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

/** The job's connections, with their subnets, routes, endpoints, security groups and ACLs. */
public final class NetworkFiles implements PartFormat<Network> {

  private static final String FOLDER = "account/connections";

  /** What {@code aws glue get-job --query Job.Connections} prints. */
  public static final String NAMED = "account/job-connections.json";

  @Override
  public Optional<Network> load(RecordingFolder folder, Evidence run, Consumer<Gap> gaps) {
    List<Network.Connection> saved = new ArrayList<>();
    for (String file : folder.filesUnder(FOLDER)) {
      if (file.endsWith(".json")) {
        folder.readObject(file, "Connection", NetworkJson::connection).ifPresent(saved::add);
      }
    }
    Optional<List<String>> listed = folder.readList(NAMED, "Connections", NetworkJson::texts);
    if (saved.isEmpty() && listed.isEmpty() && !NetworkJson.namesNone(run.run())) {
      return Optional.empty();
    }
    List<String> inJob = NetworkJson.namedIn(run.run());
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
    return Optional.of(NetworkJson.network(run.event().account(), named, saved, lists));
  }

  @Override
  public void save(Network value, RecordingFolder folder, Evidence run) throws IOException {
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
    JsonNode json = NetworkJson.of(value);
    for (Ec2Listing listing : Ec2Listing.values()) {
      if (json.has(listing.field)) {
        folder.saveReply(listing.file, listing.field, json.get(listing.field));
      }
    }
  }
}
