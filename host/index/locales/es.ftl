# Model-made from en.ftl.

no-key = Falta la clave pública. Tiene 56 caracteres y empieza por RW.
no-folder = Esa carpeta no existe. Una dirección web empieza por https://.
not-added = { $address } no está entre los índices.
address-missing = Falta la dirección del índice.
address-unfit = `{ $typed }` no es la dirección de un índice: { $why }.
address-scheme = indica una URL https o http, o una carpeta
address-query = la URL de una carpeta no lleva ? ni #
address-not-url = no es una URL
address-password = no puede incluir usuario ni contraseña, porque se guardarían y se mostrarían
address-not-path = no es una ruta
address-share = indica la ruta en la que está montada esta carpeta compartida
address-no-host = no indica ningún servidor
address-not-utf8 = su ruta no está en UTF-8

trouble = { $address }: { $why }
trouble-kept = { $address }: { $why } Se conserva su último catálogo.
listing-other-key = Su catálogo está firmado con otra clave. Si su editor tiene una nueva, añade el índice con ella.
listing-signature = Su catálogo no coincide con su firma: uno de los dos se ha modificado o dañado.
listing-older = Su catálogo es anterior al último que se vio, así que podría ocultar una actualización. Su editor puede volver a generarlo.
listing-newer = Su catálogo necesita un Pegboard más reciente.
listing-wrong = Su catálogo es incorrecto: { $why }.
listing-too-long = tiene más de { $most } paquetes
entry-version = la versión de `{ $id }` tiene más de 100 caracteres
entry-outside = `{ $id }` apunta fuera de su índice, o a un nombre que algún sistema entendería así: { $file }
entry-too-large = `{ $id }` tiene un archivo de más de { $limit } MB: { $file }

unfetched = No se puede descargar { $file }: { $why }.
fetch-stalled = la descarga estuvo detenida { $seconds } segundos
fetch-cut-short = la descarga se cortó tras { $length } bytes
fetch-too-large = supera su límite de { $size } bytes
fetch-cancelled = se canceló la descarga
fetch-not-a-file = no es un archivo normal
fetch-not-found = el servidor no tiene ese archivo
fetch-status = el servidor responde con el código { $code }
differs = { $file } no es lo que dice el catálogo: { $how }.
differs-longer = supera su tamaño declarado de { $size } bytes
differs-shorter = está incompleto, con { $length } de { $size } bytes
differs-hash = su hash es distinto
differs-id = su id es `{ $found }`, no `{ $listed }`
differs-version = su versión es { $found }, no { $listed }
