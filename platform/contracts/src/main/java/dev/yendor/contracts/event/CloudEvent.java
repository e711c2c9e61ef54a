package dev.yendor.contracts.event;

/**
 * An event in the JSON form of CloudEvents 1.0.
 *
 * @param id the same on every delivery of the event
 * @param subject the id of the game, machine or job, which is also the record's key
 * @param time RFC 3339
 * @param owner an extension attribute: whose subject it is
 */
public record CloudEvent<T>(
        String specversion, String id, String source, String type, String subject, String time, String owner, T data) {}
