# Model-made from en.ftl.

full-stop = .

leave-title = ¿Dejar esta partida?
leave-accept = Dejarla
leave-gives-up = Se registrará como abandonada.

kiosk-rules = Las reglas están bloqueadas en el modo quiosco.
kiosk-files = Los archivos y el portapapeles están desactivados en el modo quiosco.

no-folders = Este juego no abre carpetas.
no-files = Este juego no tiene archivos que abrir.
no-levels = Este juego no tiene niveles que abrir.
unopened = No se puede abrir { $name }. { $why }
not-saved = No se pudo guardar la partida: { $cause }
save-newer = Se guardó con una versión más reciente de este juego.
save-damaged = La partida está dañada: { $cause }.

store-inherited = No se guardó: el dato `{ $key }` del juego es heredado y solo se puede eliminar.
store-full = No se guardó: el almacén de datos del juego está lleno; admite { $limit } MB.
store-long-key = No se guardó: la clave `{ $key }` del juego supera los { $limit } bytes.

setting-unused = El ajuste `{ $key }` no se está usando. { $why }
setting-none = No existe el ajuste `{ $key }`: este juego no tiene ninguno.
setting-unknown = No existe el ajuste `{ $key }`. Los que hay son: { $keys }.
must-be-toggle = `{ $key }` debe ser true o false, no `{ $value }`.
must-be-integer = `{ $key }` debe ser un número entero de { $min } a { $max }, no `{ $value }`.
must-be-choice = `{ $key }` debe ser uno de estos valores: { $values }; no `{ $value }`.
must-be-fraction = `{ $key }` debe ser un número de { $min } a { $max }, no `{ $value }`.
must-be-color = `{ $key }` debe ser un color como #3584e4, no `{ $value }`.
must-be-text = `{ $key }` debe ser texto, no `{ $value }`.
must-be-newer = `{ $key }` debe ajustarse en un Pegboard más reciente; no admite `{ $value }`.

exited = Terminó con el código { $status }.
crashed = Se cerró por un fallo ({ $cause }).
hung = No respondió en { $seconds } segundos.
nonsense = Envió algo sin sentido: { $why }.
newer-protocol = Necesita un Pegboard más reciente: usa el protocolo { $theirs }, y este, el { $ours }.
newer-feature = Necesita un Pegboard más reciente: usa `{ $need }`.
other-id = El id de su manifiesto es `{ $id }`, pero el de su biblioteca es `{ $theirs }`.
