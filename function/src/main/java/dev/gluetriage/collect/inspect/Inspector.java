package dev.gluetriage.collect.inspect;

import dev.gluetriage.aws.AwsClients;
import dev.gluetriage.inspect.InspectionContext;
import dev.gluetriage.inspect.catalog.CatalogInspection;
import dev.gluetriage.inspect.s3.InputInspection;
import dev.gluetriage.parts.EvidencePart;
import dev.gluetriage.support.Deadline;
import dev.gluetriage.support.Gap;
import java.util.Optional;
import java.util.function.Consumer;

/** Makes one failure's inspections. What is not returned by the deadline is lost. */
public record Inspector(AwsClients aws, InspectionContext context, Deadline deadline) {
  public Optional<?> read(EvidencePart part, Consumer<Gap> gaps) {
    return switch (part) {
      case LISTING ->
          InputInspection.of(context).map(need -> InputLister.list(aws, need, deadline, gaps));
      case CATALOG ->
          CatalogInspection.of(context).flatMap(new CatalogReader(aws, deadline, gaps)::read);
      case NETWORK ->
          Optional.of(context.evidence())
              .filter(evidence -> evidence.run().jobKnown())
              .map(new NetworkReader(aws, deadline, gaps)::read);
      case DATA_QUALITY -> Optional.of(DataQualityReader.read(aws, context, gaps));
      default -> throw new IllegalArgumentException(part + " is no inspection");
    };
  }
}
