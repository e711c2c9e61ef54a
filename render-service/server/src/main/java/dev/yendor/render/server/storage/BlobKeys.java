package dev.yendor.render.server.storage;

/** The name of everything in the frame store. Each begins with its owner, or with a dot, as no owner's name does. */
public final class BlobKeys {
    /** See {@link ExpiryMark}. */
    static final String EXPIRY_MARK = ".expired";

    private BlobKeys() {}

    public static String scene(String owner, String id) {
        return owner + "/scenes/" + id + ".zip";
    }

    /** What a job's plan and chunks are under. */
    public static String job(String owner, String id) {
        return owner + "/jobs/" + id + "/";
    }

    public static String plan(String owner, String job) {
        return job(owner, job) + "plan.json";
    }

    /** A plan that the workers of 0.1.0 would misread, where they do not look for it. */
    public static String laterPlan(String owner, String job) {
        return job(owner, job) + "later-plan.json";
    }

    /** One of a few places where the measurements of a job's large archives are kept. */
    public static String layout(String owner, String job, int slot) {
        return job(owner, job) + slot + ".layout";
    }

    public static String chunk(String owner, String job, int number) {
        return job(owner, job) + number + ".chunk";
    }

    /** Apart from the job's own objects, so that the marks outlast their deletion. */
    public static String halts(String owner, String job) {
        return owner + "/halts/" + job + "/";
    }

    /** An empty object that tells workers to skip what a job sent in this epoch. */
    public static String halt(String owner, String job, int epoch) {
        return halts(owner, job) + epoch;
    }
}
