/** Words that say what the value after them is, as parts of a regular expression. */
export const LABELS = {
  password:
    'password|passwd|passphrase|passcode|pwd|passwort|kennwort|mot de passe|contraseña|senha|wachtwoord|hasło|пароль|密码',
  apiKey: '(?:api|access|secret|private|subscription)[ _-]?key|secret|signature',
  token: 'token|authorization|session[_-]?id|phpsessid',
  birthDate:
    'date[ _-]?of[ _-]?birth|birth[ _-]?(?:date|day)|\\bd\\.?o\\.?b\\.?|\\bborn(?: on)?|geburtsdatum|geboren(?: am| op)?|' +
    'date de naissance|\\bnée? le|fecha de nacimiento|data di nascita|data de nascimento|geboortedatum|дата рождения',
  nationalId:
    '\\b(?:ssn|social security|national[ _-]?(?:id|insurance)|passport|tax[ _-]?id|steuer-?id|aadhaar|personnummer|' +
    'pesel|bsn|cpf|dni|nie|nir|codice fiscale)(?:[ _-]?(?:number|no\\.?|nr\\.?))?',
  phone:
    '(?:\\btel|phone|telefoo?n|téléphone|\\btél|teléfono|telefon[oe]|\\bmobile?|\\bcell|\\bfax|whatsapp|\\bcall(?: us)?(?: on| at)?|' +
    'телефон|电话|電話)(?:[ _-]?(?:number|nummer|no))?',
};
