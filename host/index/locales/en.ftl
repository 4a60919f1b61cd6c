### An index is a web site or a folder that offers plugins. Its listing is the signed list of them.

## Adding and removing an index

# "One" is a public key.
no-key = There is no public key. One has 56 characters, and starts with RW.
no-folder = There is no such folder. A web address starts with https://.
not-added = { $address } is not one of the indexes.
address-missing = The index's address is missing.
# $why is one of the clauses that follow.
address-unfit = `{ $typed }` is not an index's address: { $why }.
address-scheme = give an https or http URL, or a folder
address-query = the URL of a folder has no ? or #
address-not-url = it is not a URL
address-password = it may hold no user name or password, which would be stored and shown
address-not-path = it is not a path
# A share is a folder on the network.
address-share = give the path that this share is mounted at
# A host is a server.
address-no-host = it names no host
address-not-utf8 = its path is not UTF-8

## A listing. "Its" is the index's.

# $why is a sentence.
trouble = { $address }: { $why }
trouble-kept = { $address }: { $why } Its last listing is kept.
listing-other-key = Its listing is signed with another key. If its publisher has a new one, add the index with that.
listing-signature = Its listing does not match its signature: one of them has been changed or damaged.
listing-older = Its listing is older than the one last seen, so it may hide an update. Its publisher can build it again.
listing-newer = Its listing needs a newer Pegboard.
# $why is one of the clauses that follow, or in English.
listing-wrong = Its listing is wrong: { $why }.
# $most is 20000, as text.
listing-too-long = it has more than { $most } packages
# $id is a plugin's.
entry-version = `{ $id }` has a version of over 100 characters
# "Take so": take for one outside the index.
entry-outside = `{ $id }` points outside its index, or at a name that some system would take so: { $file }
entry-too-large = `{ $id }` has a file of over { $limit } MB: { $file }

## Downloads. $size and $length are figures as text, and select no plural.

# $why is one of the clauses that follow, in which "it" is the file.
unfetched = { $file } cannot be fetched: { $why }.
fetch-stalled = it stalled for { $seconds } seconds
fetch-cut-short = it was cut short after { $length } bytes
fetch-too-large = it is larger than its limit of { $size } bytes
fetch-cancelled = it was cancelled
fetch-not-a-file = it is not an ordinary file
fetch-not-found = the server has no such file
fetch-status = the server answers with status { $code }
# $how is one of the clauses that follow.
differs = { $file } is not what the listing says: { $how }.
differs-longer = it passes its stated size of { $size } bytes
differs-shorter = it is cut short, at { $length } of { $size } bytes
differs-hash = its hash differs
differs-id = its id is `{ $found }`, not `{ $listed }`
differs-version = its version is { $found }, not { $listed }
