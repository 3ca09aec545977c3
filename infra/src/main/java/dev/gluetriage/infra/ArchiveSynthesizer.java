package dev.gluetriage.infra;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import software.amazon.awscdk.CfnParameter;
import software.amazon.awscdk.DockerImageAssetLocation;
import software.amazon.awscdk.DockerImageAssetSource;
import software.amazon.awscdk.FileAssetLocation;
import software.amazon.awscdk.FileAssetSource;
import software.amazon.awscdk.ISynthesisSession;
import software.amazon.awscdk.Stack;
import software.amazon.awscdk.StackSynthesizer;
import software.amazon.awscdk.Stage;

/**
 * Makes a stack that needs no bootstrap. What the CDK would upload to its own bucket is written as
 * an archive, and every function finds it by two parameters.
 */
final class ArchiveSynthesizer extends StackSynthesizer {
  private record Archive(String sourceHash, FileAssetLocation location) {}

  private final Path folder;
  private @Nullable Archive archive;

  /** The archive goes in {@code folder}. */
  ArchiveSynthesizer(Path folder) {
    this.folder = folder;
  }

  @Override
  public FileAssetLocation addFileAsset(FileAssetSource asset) {
    if (archive == null) {
      archive = new Archive(asset.getSourceHash(), parameters(write(asset)));
    } else if (!archive.sourceHash().equals(asset.getSourceHash())) {
      throw new IllegalStateException("A plain template has one archive for all its functions");
    }
    return archive.location();
  }

  @Override
  public DockerImageAssetLocation addDockerImageAsset(DockerImageAssetSource asset) {
    throw new IllegalStateException("A plain template has no registry for images");
  }

  @Override
  public void synthesize(ISynthesisSession session) {
    synthesizeTemplate(session);
    emitArtifact(session);
  }

  private String write(FileAssetSource asset) {
    Path staged = Path.of(requireNonNull(Stage.of(getBoundStack())).getOutdir());
    try {
      return FunctionArchive.write(staged.resolve(requireNonNull(asset.getFileName())), folder);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot write the function's archive", e);
    }
  }

  private FileAssetLocation parameters(String name) {
    Stack stack = getBoundStack();
    String bucket =
        CfnParameter.Builder.create(stack, "ArchiveBucket")
            .description("The bucket that holds the function's archive, in this stack's Region")
            .allowedPattern("[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]")
            .constraintDescription("must be a bucket's name, with no s3:// and no path")
            .build()
            .getValueAsString();
    // An update may keep a parameter's last value, and so run old code under new permissions.
    String key =
        CfnParameter.Builder.create(stack, "ArchiveKey")
            .description("The archive's key in that bucket. It may be in any folder")
            .defaultValue(name)
            .allowedPattern("([^/:]+/)*" + name.replace(".", "\\."))
            .constraintDescription("must end in " + name + ", the archive made with this template")
            .build()
            .getValueAsString();
    return FileAssetLocation.builder()
        .bucketName(bucket)
        .objectKey(key)
        .s3ObjectUrl("s3://" + bucket + "/" + key)
        .httpUrl(
            "https://s3.%s.%s/%s/%s"
                .formatted(stack.getRegion(), stack.getUrlSuffix(), bucket, key))
        .build();
  }
}
