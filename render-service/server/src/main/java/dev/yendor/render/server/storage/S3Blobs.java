package dev.yendor.render.server.storage;

import static java.util.Objects.requireNonNullElse;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.io.input.ProxyInputStream;
import software.amazon.awssdk.core.ResponseInputStream;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.BucketAlreadyOwnedByYouException;
import software.amazon.awssdk.services.s3.model.GetObjectResponse;
import software.amazon.awssdk.services.s3.model.NoSuchBucketException;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;
import software.amazon.awssdk.services.s3.model.ObjectIdentifier;
import software.amazon.awssdk.services.s3.model.S3Exception;

/** Objects in a bucket of any S3-compatible store. The bucket is created if it is missing. */
final class S3Blobs implements Blobs {
    private static final int RANGE_NOT_SATISFIABLE = 416;
    private static final Path PENDING = Path.of(System.getProperty("java.io.tmpdir"));

    private final S3Client s3;
    private final String bucket;

    S3Blobs(S3Client s3, String bucket) {
        this.s3 = s3;
        this.bucket = bucket;
    }

    @Override
    public PendingBlob draft(String key) throws IOException {
        return new PendingBlob(
                PENDING,
                (file, channel) ->
                        call(key, () -> s3.putObject(put -> put.bucket(bucket).key(key), RequestBody.fromFile(file))));
    }

    @Override
    public InputStream open(String key, long offset, long length) throws IOException {
        String range =
                offset == 0 && length < 0 ? null : "bytes=" + offset + "-" + (length < 0 ? "" : offset + length - 1);
        ResponseInputStream<GetObjectResponse> body =
                call(key, () -> s3.getObject(get -> get.bucket(bucket).key(key).range(range)));
        long promised = requireNonNullElse(body.response().contentLength(), 0L);
        // A cut connection can look like the end of the object, and so like damage, which it is not.
        return new ProxyInputStream(body) {
            private long read;

            @Override
            public long skip(long count) throws IOException {
                long skipped = super.skip(count);
                read += skipped;
                return skipped;
            }

            @Override
            protected void afterRead(int count) throws IOException {
                read += Math.max(0, count);
                if (count < 0 && read < promised) {
                    throw new IOException("S3: the reply for " + key + " was cut off");
                }
            }
        };
    }

    @Override
    public void removeAbandoned() throws IOException {
        PendingBlob.removeAbandoned(PENDING, AGE_OF_ABANDONED);
    }

    @Override
    public boolean exists(String key) throws IOException {
        try {
            call(key, () -> s3.headObject(head -> head.bucket(bucket).key(key)));
            return true;
        } catch (NoSuchFileException absent) {
            return false;
        }
    }

    @Override
    public void delete(String key) throws IOException {
        call(key, () -> s3.deleteObject(delete -> delete.bucket(bucket).key(key)));
    }

    @Override
    public void deleteAll(String prefix) throws IOException {
        while (true) {
            List<ObjectIdentifier> page =
                    call(
                                    prefix,
                                    () -> s3.listObjectsV2(
                                            list -> list.bucket(bucket).prefix(prefix)))
                            .contents()
                            .stream()
                            .map(object ->
                                    ObjectIdentifier.builder().key(object.key()).build())
                            .toList();
            if (page.isEmpty()) {
                return;
            }
            var refused = call(
                            prefix,
                            () -> s3.deleteObjects(
                                    delete -> delete.bucket(bucket).delete(all -> all.objects(page))))
                    .errors();
            if (!refused.isEmpty()) {
                throw new IOException("S3 did not delete " + refused.get(0).key() + ": "
                        + refused.get(0).message());
            }
        }
    }

    private <T> T call(String key, Supplier<T> request) throws IOException {
        try {
            try {
                return request.get();
            } catch (NoSuchBucketException e) {
                createBucket();
                return request.get();
            }
        } catch (NoSuchKeyException e) {
            throw new NoSuchFileException(key);
        } catch (SdkException | UncheckedIOException e) {
            if (e instanceof S3Exception refusal && refusal.statusCode() == RANGE_NOT_SATISFIABLE) {
                throw new EOFException(key + " is cut short");
            }
            throw new IOException("S3: " + e.getMessage(), e);
        }
    }

    private void createBucket() {
        try {
            s3.createBucket(create -> create.bucket(bucket));
        } catch (BucketAlreadyOwnedByYouException byAnotherReplica) {
            return;
        }
    }
}
