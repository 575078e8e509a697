Subscription:
  type: object
  description: Whether an address gets a business's written messages. Mail about its own bookings comes either way.
  required: [subscribed]
  properties:
    subscribed: {type: boolean, description: False once it has unsubscribed.}
