# What cannot be generated, because it is not a resource method. The rest of the document is.
openapi: 3.0.3
info:
  title: Yendor
  version: "1"
  description: |
    Exact grid games, an Intcode machine and a raycast render farm.

    An unknown field in a request is refused by name. Every error is an RFC 9457 problem document with a stable `code`.
    A POST that creates or changes something takes an `Idempotency-Key`. Where keys are configured, send
    `Authorization: Bearer KEY`; what belongs to another owner is a 404.
paths:
  /v1/events:
    get:
      tags: [Gateway]
      summary: Follow events
      description: >
        A server-sent event stream in which each `data` is a CloudEvent. With a subject, it starts at that subject's first
        event; without one, it has all of the owner's events from now on. Events may repeat after a fault.
      parameters:
        - { name: subject, in: query, description: "The id of a game, machine or job.", schema: { type: string } }
        - name: type
          in: query
          description: Event types, with commas between. One that ends in `.` or `*` is a prefix.
          schema: { type: string, example: yendor.game.won }
        - { name: Last-Event-ID, in: header, description: Resume after the event with this id., schema: { type: string } }
      responses:
        "200":
          description: The stream. Heartbeats are comments.
          content:
            text/event-stream:
              schema: { type: string }
        "410":
          description: The events after `Last-Event-ID` have expired.
  /v1/render/play:
    get:
      tags: [Scenes]
      summary: Play a scene live
      description: >
        A WebSocket. The client sends inputs, and the server simulates and sends frames. `docs/play.md` has the other
        parameters and the messages.
      parameters:
        - { name: scene, in: query, required: true, description: The scene's id., schema: { type: string } }
      responses:
        "101":
          description: The socket is open.
