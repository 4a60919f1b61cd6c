# Model-made from en.ftl.

open-other-save = Es una partida guardada de `{ $game }`.
open-folder = { $folder } es una carpeta. Inicia un juego y ábrela desde él.
open-no-game = Ninguno de estos juegos abre { $file }.

source-command-line = línea de comandos
source-folder = carpeta
source-installed = instalado
source-system = sistema
source-bundled = incluido
game-disabled = Está desactivado.
game-hidden = Lo oculta { $path }.
game-waiting = Es nuevo o ha cambiado desde que se añadió su carpeta, y no se ejecutará hasta que lo permitas.
game-unusable = No se puede usar { $path }. { $why }
game-unknown = No existe el juego `{ $id }`. Los que hay son: { $ids }.
game-unplayable = No se puede jugar a { $name }. { $why }
game-unagreed = No se puede jugar a { $name }. { $why } Para permitirlo: { $command }
folder-missing = { $path } no es una carpeta.
folder-not-utf8 = No se puede añadir { $path } porque su ruta no está en UTF-8.
game-stopped = { $name } se detuvo. { $why }
game-no-process = No se puede iniciar su proceso: { $cause }.
game-changed = Su biblioteca ha cambiado desde que le diste permiso.

package-no-manifest = No tiene { $manifest }, así que no es un paquete de Pegboard.
package-manifest = Su { $manifest } es incorrecto: { $cause }.
package-newer = Necesita un Pegboard más reciente: { $cause }.
package-platform = Es para otra plataforma: trae { $theirs }, y esta es { $ours }.
package-libraries = Debería tener un archivo .{ $extension } en { $folder }, y tiene { $count }.
package-not-built = Aún no está compilado: ejecuta `cargo build` en su carpeta.
package-archive = Está incompleto o dañado, o no es un archivo zip: { $cause }.
package-link = Contiene un enlace, `{ $path }`, y los paquetes no pueden tenerlos.
package-escape = Contiene una ruta que sale de su carpeta: `{ $path }`.
package-oversized = Es demasiado grande: un paquete descomprimido puede ocupar hasta { $size } MB en { $files } archivos.
package-source = Es el código fuente de un plugin: empaquétalo con `pegboard plugin pack`.
package-not-installed = No se ha instalado ningún plugin `{ $id }`.
package-not-a-file = no es un archivo normal
manifest-newer = su manifiesto está en el formato { $format }
manifest-protocol = usa el protocolo { $theirs }, y este, el { $ours }
manifest-format = debería decir `format = { $format }`
manifest-name = su `name` está vacío
manifest-extensions = tiene más de { $most } `extensions`
id-reserved = el id `{ $id }` está reservado
id-malformed = `{ $id }` no es un id: usa hasta 64 letras minúsculas, dígitos, - y _, empezando por una letra

fact-id = Id
fact-version = Versión
fact-author = Autor
fact-licence = Licencia
fact-files = Archivos
fact-clipboard = Portapapeles
fact-new = Novedades
fact-found-at = Ubicación
fact-from = Origen
offer-not-stated = sin indicar
offer-replaces = { $new }, que reemplaza a la { $old } ({ $source }) y hereda sus partidas
offer-replaces-newer = { $new }, que reemplaza a la { $old } ({ $source }), MÁS RECIENTE, y hereda sus partidas
offer-claims-none = No pide ninguno, y solo recibe los que abras con él.
offer-claims = Se le muestra cualquier archivo { $extensions } que abras.
offer-claims-more = Antes no pedía archivos { $extensions }.
offer-clipboard = Puede copiar en él tras un clic o una tecla. Recibe su contenido cuando usas el atajo de pegar; si no, Pegboard te pregunta antes.
guard-engine-brief = Se ejecuta como WebAssembly portable, que lo aísla.
guard-sandbox-brief = Se ejecuta como código nativo, aislado.
guard-files-brief = Es código nativo y puede leer tus archivos.
guard-nothing-brief = Es código nativo y nada lo aísla.
guard-engine = Se ejecuta como WebAssembly portable, que lo aísla: no puede leer ni escribir tus archivos, usar la red ni iniciar programas.
guard-sandbox = Se ejecuta como código nativo en un entorno aislado: no puede leer ni escribir tus archivos, usar la red, iniciar programas ni enviar señales a otros procesos.
guard-files = Es código nativo, y este sistema no puede impedir que LEA TUS ARCHIVOS. No puede escribir en ellos, usar la red ni iniciar programas. Acepta solo si confías en su autor.
guard-nothing = Es código nativo, y este sistema NO PUEDE AISLARLO: como cualquier programa, puede acceder a tus archivos y a la red. Acepta solo si confías en su autor.

game-recovered = La partida en curso estaba dañada y se apartó como { $path }. Continúa desde un momento antes.
game-not-resumed = No se pudo reanudar la partida en curso. { $why }
set-aside = { $news } Se apartó como { $path }.
game-protected = { $news } Para no sobrescribir la anterior, esta partida no se guardará automáticamente.
unsaved = No se guardó: { $why }
unsaved-yet = No se guardó: { $why } Puedes seguir jugando; Pegboard lo reintentará hasta que salgas del juego.
unsaved-lost = Se ha perdido lo que el disco no aceptó de la partida del jugador anterior.
game-given-up = Se abandonó la partida anterior.

player-what-goes = Sus resultados, soluciones, progreso y partidas en curso se borran para siempre de todos los juegos. Se conservan las colecciones de niveles, los ajustes y las partidas guardadas como archivos.
player-taken = Ya hay un jugador que se llama { $name }.
player-unknown = No hay ningún jugador que se llame { $name }.
player-playing = { $name } está jugando en otra ventana o comando. Ciérralo primero.
player-remains = Se eliminó a { $name }, pero aún no todos sus datos: { $why } Pegboard lo reintentará al iniciarse.
name-empty = El nombre de un jugador no puede estar vacío.
name-control = El nombre de un jugador no puede tener caracteres de control, y este tiene { $code }.
name-long = El nombre de un jugador puede tener { $most } caracteres como máximo.
class-line = { $path }, línea { $line }: { $why }
class-empty = { $path } no tiene nombres. Escribe uno en cada línea.
class-not-text = { $path } no es texto sin formato. Guárdalo como texto en UTF-8, con un nombre en cada línea.
roster-spare = Los jugadores se recuperaron de su copia de respaldo.
roster-lost = Los jugadores empiezan de cero, y sus datos anteriores se conservan hasta que se restaure ese archivo.
roster-number = { $name } no puede tener el número { $number }
roster-signatures = { $name } necesita firmas que no sean de nadie más
roster-twins = dos jugadores se llaman { $name }
roster-next = `next` es demasiado grande

results-newer = No se muestran los resultados de un Pegboard más reciente: { $count } en { $path }.
results-damaged = No se muestran los resultados dañados: { $count } en { $path }.

settings-mistake = En { $path }: { $why }
settings-mistakes = { $path } tiene { $count } errores en total.
settings-wrong = `{ $key }` es incorrecto: { $cause }.
settings-hopeless = Hay demasiados errores para seguir leyendo desde la línea { $line }.
settings-bad-key = No se puede leer `{ $key }` en la línea { $line }: { $cause }.
settings-bad-line = No se puede leer la línea { $line }: { $cause }.

store-backlog = No se guardó: hay { $limit } GB de cambios del juego pendientes de escribir, y no se aceptan más hasta que se escriban.
store-salvaged = { $damage } Se apartó como { $file }. Registros que se pudieron copiar de él: { $count }.
store-mended = { $damage } Otra ventana lo ha apartado.
store-displaced = Otra ventana había guardado un `{ $key }` distinto, que también se conserva. Para verlo: { $command }

file-unread = No se puede leer { $path }: { $cause }.
file-unwritten = No se puede escribir { $path }: { $cause }.
file-too-large = { $path } ocupa más de { $limit } MB.
file-damaged = { $path } está dañado: { $cause }.
file-newer = { $path } es de un Pegboard más reciente, y se dejó como estaba.
folder-no-files = { $path } no tiene ningún archivo que termine en { $extensions }.
either = { $one } o { $other }

cause-link-circle = sus enlaces forman un bucle
cause-not-text = no es texto, o es UTF-16 sin marca de orden de bytes
cause-on-line = línea { $line }: { $cause }
cause-too-large = ocuparía más de { $limit } MB
cause-no-locks = su sistema de archivos no admite bloqueos
cause-read-only = es de solo lectura
cause-in-use = otro programa lo tiene abierto
cause-empty = está vacío
cause-disk-full = el disco está lleno
cause-disk-faulty = el disco está lleno o falla
cause-denied = otro programa lo tiene abierto, o se ha denegado el acceso
cause-locked = otro programa lo tiene bloqueado
cause-no-database = no es una base de datos
cause-nonsense = una parte no tiene sentido
cause-set-aside = no es texto, y se apartó como { $file }
cause-no-store = no es el almacén de datos de un juego
cause-disorder = sus claves están desordenadas
cause-store-full = está lleno, pues el almacén de datos de un juego admite { $limit } GB como máximo
