// Makes the generated declarations global under the name `api`, so that JSDoc can write `api.shadowrun.Runner`.
export * from '../../../gen/typescript/paravent';
export as namespace api;
